// The choice among a device's voices, listed as each system lists them.

import { deepEqual } from "node:assert/strict";
import { test } from "vitest";
import { bestVoices } from "./best-voices";

const voice = (name, lang, more) => ({
  name,
  voiceURI: name,
  lang,
  localService: true,
  default: true,
  ...more,
});
const names = (...given) => bestVoices(...given).map(({ name }) => name);

test("Apple's robotic voices come last, though they are listed first and marked as the default", () => {
  const listed = [
    voice("Oma", "de-DE", { voiceURI: "com.apple.eloquence.de-DE.Grandma" }),
    voice("Samantha", "en-US"),
    voice("Martin", "de-DE"),
    voice("Anna", "de-DE"),
    voice("Petra", "de-DE", { voiceURI: "com.apple.voice.premium.de-DE.Petra" }),
  ];
  deepEqual(names(listed, "de", ["de-DE"]), ["Petra", "Anna", "Martin", "Oma"]);
});

test("of Android's regions the user's own comes first, however the tag is spelt", () => {
  const listed = [voice("Germany", "deu-DEU-f00"), voice("Austria", "de_AT"), voice("none", "")];
  deepEqual(names(listed, "de", ["en-GB", "de-AT"]), ["Austria", "Germany"]);
  deepEqual(names(listed, "de", ["en-GB"]), ["Germany", "Austria"]);
});

test("a voice on the device comes before a better one that needs the network", () => {
  const listed = [
    voice("Katja Online (Natural)", "de-DE", { localService: false }),
    voice("Stefan", "de-DE"),
  ];
  deepEqual(names(listed, "de", []), ["Stefan", "Katja Online (Natural)"]);
});
