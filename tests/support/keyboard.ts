import { expect, type Locator } from "@playwright/test";

/** Reaches a control with Tab alone, and then presses keys. A key that starts with = is typed. */
export async function byKeyboard(control: Locator, ...keys: string[]) {
  const { keyboard } = control.page();
  const focused = control.and(control.page().locator(":focus"));
  await control.waitFor();

  for (let presses = 0; (await focused.count()) === 0; presses++) {
    expect(presses, `Tab never reaches ${control}`).toBeLessThan(150);
    await keyboard.press("Tab");
  }
  for (const key of keys)
    await (key.startsWith("=") ? keyboard.insertText(key.slice(1)) : keyboard.press(key));
}
