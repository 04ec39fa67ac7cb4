import { expect, test } from "vitest";
import { SCREENS } from "../shared/shell/addresses";
import { findRoute } from "./routes";

test("no address is hidden by an earlier one", () => {
  expect(SCREENS.map((address) => findRoute(address.replaceAll("*", "any"))?.address)).toEqual(SCREENS);
});

test.each([
  ["/duels/online/", { address: "/duels/online", parameter: "online" }],
  ["/groups/%C3%A9t%C3%A9", { address: "/groups/*", parameter: "été" }],
  ["/groups/100%", { address: "/groups/*", parameter: "100%" }],
  ["/archive/daily-code/2027-03-28", { address: "/archive/*/*", parameter: "2027-03-28" }],
  ["/groups/one/members", { address: "/groups/*/members", parameter: "one" }],
  ["/groups/one/more", null],
  ["/rules", null],
])("%s", (path, route) => {
  expect(findRoute(path)).toEqual(route);
});
