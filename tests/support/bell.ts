import type { Page } from "@playwright/test";

/** The link or, with JavaScript, the dropdown's button. Its name carries the unread count. */
export const bell = (page: Page) => page.getByRole("banner").getByLabel(/^Notifications(,|$)/);
