import fc from "fast-check";
import { expect, test } from "vitest";
import { textField } from "~/common/fields";
import { formatNumber, formatRupees, parseTypedNumber, shortCount } from "~/common/numbers";
import { sameSitePath } from "~/common/paths";
import { initials, tidyText } from "~/common/text";
import { formatDateTime, timeAgo, zoneLabel } from "~/common/time";

test("lengths count what a reader sees, with CRLF as one", () => {
  const field = textField({ label: "Bio", most: 4 });
  expect(field.parse("👨‍👩‍👧‍👦\r\nकि🇮🇳")).toBe("👨‍👩‍👧‍👦\nकि🇮🇳");
  expect(field.safeParse("abcde").error?.issues[0].message).toBe(
    "Bio can have at most 4 characters",
  );
  expect(field.safeParse(`a${"\u0301".repeat(1000)}`).success).toBe(false);
});

test("tidying twice changes nothing more", () => {
  fc.assert(
    fc.property(
      fc.string({ unit: "binary" }),
      (text) => tidyText(tidyText(text)) === tidyText(text),
    ),
  );
});

test.each([
  ["₹1,200", 1200],
  [" Rs. 500/- ", 500],
  ["1,20,000", 120000],
  ["120,000", 120000],
  ["40K", 40000],
  ["1.1k", 1100],
  ["1.5 lakhs", 150000],
  ["2 cr", 2e7],
  ["1,2", null],
  ["12 apples", null],
  ["-5", null],
  ["", null],
])("%j is read as %j", (typed, value) => expect(parseTypedNumber(typed)).toBe(value));

test("a number that Sabo shows can be typed back, and a short count never overstates", () => {
  fc.assert(
    fc.property(fc.nat(), (count) => {
      expect(parseTypedNumber(formatNumber(count))).toBe(count);
      expect(parseTypedNumber(formatRupees(count))).toBe(count / 100);
      expect(parseTypedNumber(shortCount(count))).toBeLessThanOrEqual(count);
    }),
  );
});

test("a redirect target never leaves the site", () => {
  const piece = fc.constantFrom(
    "/",
    "\\",
    ".",
    "..",
    "\t",
    "\n",
    " ",
    "%2f",
    "evil.example",
    "@",
    ":",
    "https:",
    "?",
    "#",
    "é",
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 7 }), (pieces) => {
      const path = sameSitePath(`/${pieces.join("")}`, "/home");
      return (
        new URL(path, "https://sabo.example").origin === "https://sabo.example" &&
        /^[!-~]+$/.test(path)
      );
    }),
    { numRuns: 3000 },
  );
  expect(sameSitePath("/dashboard/connect?tab=requests", "/")).toBe(
    "/dashboard/connect?tab=requests",
  );
});

test("times are shown in the named zone", () => {
  const instant = Date.parse("2027-03-02T03:30:00Z");
  expect(formatDateTime(instant, "Asia/Kolkata")).toBe("Tuesday, 2 March 2027, 9:00 am");
  expect(formatDateTime(instant, "America/New_York")).toBe("Monday, 1 March 2027, 10:30 pm");
  expect(zoneLabel(instant, "Asia/Kolkata")).toBe("India Standard Time (GMT +05:30)");
  expect([
    timeAgo(instant, instant + 59_000),
    timeAgo(instant, instant + 7_200_000),
    timeAgo(NaN, instant),
  ]).toEqual(["Just now", "2h ago", "Just now"]);
});

test("an avatar has at most two initials, or a question mark", () => {
  expect(["asha devi rao", "Asha", "मीरा कृष्णन", "✨"].map(initials)).toEqual([
    "AR",
    "A",
    "मक",
    "?",
  ]);
});
