import { expect, test } from "vitest";
import { destination } from "./pasted";

test.each([
  [" bcd fgh ", "t/BCDFGH"],
  ["BCDFGH/", "t/BCDFGH"],
  ["http://192.168.1.5:1928/t/BCDFGH", "t/BCDFGH"],
  ["https://club.example/t/games/t/bcdfgh/", "t/BCDFGH"],
  ["club.example/t/BCDFGH?screen", "t/BCDFGH?screen"],
  ["https://club.example/t/BCDFGH/?from=chat&screen=", "t/BCDFGH?screen"],
  ["https://club.example/t/BCDFGH?from=chat", "t/BCDFGH"],
  ["https://club.example/t/BCDFGH#token=aB-c_9", "t/BCDFGH#token=aB-c_9"],
  ["Join us (https://club.example/t/BCDFGH) at eight.", "t/BCDFGH"],
  ["https://club.example/player#link=aB-c_9&table=BCDFGH", "player#link=aB-c_9&table=BCDFGH"],
  ["bcd-fgh.", "t/BCDFGH"],
  ["http://127.0.0.1:1928/#owner=aB-c_9", "owner#owner=aB-c_9"],
  ["https://club.example/replay/BCDFGH/2", "replay/BCDFGH/2"],
  ["http://192.168.1.5:1928", undefined],
  ["?", undefined],
])("%s opens %s", (typed, path) => {
  expect(destination(typed)?.path).toBe(path);
});
