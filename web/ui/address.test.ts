import { deepEqual } from "node:assert/strict";
import { test } from "vitest";
import { partsOf } from "./address";

test.each(["", ".", ")", "/", " ", "?utm_source=x", ").", "/?a=b/c", ">", "”"])(
  "a link that is followed by '%s' is the same link",
  (end) => {
    const read = (link) => partsOf(new URL(`http://example.org/games/${link}${end}`.replace(/ $/, "%20")));
    deepEqual(read("#/build/h1-5hh3n7r7tjgs2s"), ["build", "h1-5hh3n7r7tjgs2s"]);
    deepEqual(read("#/album/a_b-/2"), ["album", "a_b-", "2"]);
    deepEqual(read("#/compass"), ["compass"]);
  },
);
