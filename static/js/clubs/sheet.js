import { find } from "../dom.js";

find("#print", HTMLButtonElement).addEventListener("click", () => window.print());
