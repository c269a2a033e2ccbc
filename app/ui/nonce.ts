import { createContext } from "react";

/** Browsers hide a nonce from script, so in the browser it is rightly empty. */
export const NonceContext = createContext("");
