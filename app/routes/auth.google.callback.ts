import { returnFromGoogle } from "~/http/google.server";
import { publicLoader } from "~/http/loader.server";

export const loader = publicLoader(returnFromGoogle);
