// Changing the language.

import { notice } from "./notices";
import { remember, settings } from "./settings";
import { loadWords } from "./words";

/** @param choice The empty text follows the browser. */
export async function chooseLanguage(choice: string) {
  const before = settings.language;
  remember({ language: choice || null });
  await loadWords().catch(() => {
    remember({ language: before });
    notice("no_language", "icon-offline");
  });
}
