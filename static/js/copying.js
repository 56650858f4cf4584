/**
 * Copy a field's text. If that fails, the text is left selected.
 * @param {HTMLInputElement} field
 * @returns {Promise<boolean>} Whether it was copied.
 */
export async function copyField(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // On plain HTTP, as on a club's network, there is no clipboard API.
    return document.execCommand("copy");
  }
}
