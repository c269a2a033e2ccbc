import { createContext, useContext } from "react";

export interface Notice {
  id: string;
  tone: "success" | "error" | "info";
  message: string;
}

export interface ShellViewer {
  id: number;
  name: string;
  username: string | null;
  avatarId: string | null;
  isAdmin: boolean;
}

/** What every page knows about the site and its visitor. */
export interface Shell {
  siteName: string;
  contactEmail: string | null;
  minimumAge: number;
  isDemo: boolean;
  /** False where pages are served with no socket server. */
  live: boolean;
  viewer: ShellViewer | null;
  timeZone: string;
  /** The server's time, so that the browser renders the same relative times. */
  now: number;
  csrf: string;
  notice: Notice | null;
}

export const ShellContext = createContext<Shell | null>(null);

export function useShell(): Shell {
  const shell = useContext(ShellContext);
  if (!shell) throw new Error("useShell needs a layout route above it");
  return shell;
}

export function useViewer(): ShellViewer {
  const { viewer } = useShell();
  if (!viewer) throw new Error("useViewer is for pages that need sign-in");
  return viewer;
}
