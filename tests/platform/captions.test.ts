import fc from "fast-check";
import { expect, test } from "vitest";
import { CaptionError, toWebVtt } from "~/platform/media/web-vtt";

const convert = (text: string) => toWebVtt(Buffer.from(text));

const SRT =
  "1\n00:00:00,500 --> 00:00:01,200\nनमस्ते\n\n2\n00:00:01,300 --> 00:01:02,000\n2027\nSecond line\n";
const VTT =
  "WEBVTT\n\n00:00:00.500 --> 00:00:01.200\nनमस्ते\n\n00:00:01.300 --> 00:01:02.000\n2027\nSecond line\n";

test.each([
  ["plain SRT", SRT],
  ["plain WebVTT", VTT],
  ["Windows line ends and a byte order mark", `\ufeff${SRT.replaceAll("\n", "\r\n")}`],
  ["old Mac line ends", SRT.replaceAll("\n", "\r")],
  ["trailing spaces and no last line end", SRT.replaceAll("\n", " \n").trimEnd()],
  ["no blank line between captions", SRT.replace("\n\n", "\n")],
  ["blank lines between all lines", SRT.replaceAll("\n", "\n\n")],
  [
    "short times and an autocorrected arrow",
    SRT.replace("00:00:00,500 --> 00:00:01,200", "0:00.5 –> 0:01.2"),
  ],
  ["styling", SRT.replace("नमस्ते", '{\\an8}<font color="red"><i>नमस्ते</i></font>')],
  [
    "notes, names, settings and speakers",
    VTT.replace("WEBVTT\n", "WEBVTT\nLanguage: hi\n\nSTYLE\n::cue { color: red }\n").replace(
      "01.200\nनमस्ते\n\n",
      "01.200 align:start\n<v Asha>नमस्ते\n\nNOTE checked\nby Ravi\n\nending\n",
    ),
  ],
])("%s reads the same", (_, text) => {
  expect(convert(text)).toBe(VTT);
});

test("what looks like HTML stays text", () => {
  expect(convert(SRT.replace("नमस्ते", "1 < 2 <script>"))).toContain("1 &lt; 2 &lt;script&gt;");
});

test.each([
  ["cannot be read on line 2 (00:00:00,500 --> soon)", SRT.replace("00:00:01,200", "soon")],
  ["ending before it starts on line 2", SRT.replace("00:00:01,200", "00:00:00,100")],
  ["has no captions", "WEBVTT\n"],
])("a file is refused with: %s", (message, text) => {
  expect(() => convert(text)).toThrow(message);
});

test("a file in another encoding is refused with the way to save it", () => {
  expect(() => toWebVtt(Buffer.from(`\ufeff${SRT}`, "utf16le"))).toThrow("Save it as");
});

test("any caption text converts to a file that converts to itself, or is refused", () => {
  fc.assert(
    fc.property(fc.string({ unit: "grapheme" }), (words) => {
      try {
        const once = convert(SRT.replace("नमस्ते", () => words));
        expect(convert(once)).toBe(once);
      } catch (error) {
        expect(error).toBeInstanceOf(CaptionError);
      }
    }),
  );
});
