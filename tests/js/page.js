/** The little of a page that the logic touches. Import this before any of the site's scripts. */

class Element extends EventTarget {
  children = [];
  append = (...children) => this.children.push(...children);
}

const announcements = new Element();
// A refusal's sentence is the server's, so here its code stands for it.
const rules = { blocked: "blocked %(point)s" };
const scripts = { "#board-rules": rules, "#preferences": { sound: false } };

function querySelector(selector) {
  if (selector === "#board-announcements") return announcements;
  return Object.assign(new Element(), { text: JSON.stringify(scripts[selector]) });
}

for (const code of ["no_checker", "no_such_die", "bar_first", "not_all_home", "both_dice"]) {
  rules[code] = code;
}

Object.assign(globalThis, {
  window: globalThis,
  isSecureContext: false,
  HTMLElement: Element,
  HTMLScriptElement: Element,
  addEventListener() {},
  matchMedia: () => ({ matches: false }),
  // A hidden page makes no pauses.
  document: {
    hidden: true,
    documentElement: { lang: "en" },
    createElement: () => new Element(),
    querySelector,
  },
  django: {
    gettext: (text) => text,
    pgettext: (context, text) => text,
    ngettext: (one, many, count) => (count === 1 ? one : many),
    interpolate: (text, values) => text.replace(/%\((\w+)\)s/g, (_, name) => values[name]),
  },
});

/** What a screen reader has been told, the latest last. */
export const announced = () => announcements.children.map((line) => line.children[0]);
