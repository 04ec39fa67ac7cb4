import { expect, test } from "vitest";
import { readCode } from "./typedCodes";

test.each([
  " k7m-4qx ",
  "K7M 4QX",
  "Ｋ７Ｍ４ＱＸ",
  "Duel me! https://pegs.example/join/K7M4QX?lang=fr (code K7M4QX)",
])("%s is K7M4QX", (typed) => expect(readCode(typed, "duel")).toBe("K7M4QX"));
