// @vitest-environment happy-dom

import { equal } from "node:assert/strict";
import { test } from "vitest";
import { explain, words } from "./words";

test.each([
  ["no_token", "Ask for a link."],
  ["never_heard_of", "Try again."],
])("the refusal %s is explained without the programmer's message", (code, sentence) => {
  words.catalogue.labels["refusal.no_token"] = "Ask for a link.";
  words.catalogue.labels["refusal.unknown"] = "Try again.";
  equal(explain({ code, message: "Send Authorization: Bearer." }), sentence);
});
