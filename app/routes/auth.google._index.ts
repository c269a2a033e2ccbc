import { sameSitePath } from "~/common/paths";
import { publicAction } from "~/http/action.server";
import { leaveForGoogle } from "~/http/google.server";

export const action = publicAction((post) =>
  leaveForGoogle(post, sameSitePath(post.form.get("returnTo"), "")),
);
