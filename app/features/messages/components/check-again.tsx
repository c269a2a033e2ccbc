import { useEffect, useState, type ReactElement } from "react";
import { SECOND } from "~/common/time";
import { useShell } from "~/ui/shell-context";
import { useConnectedSocket } from "~/ui/socket";

/** Connecting usually takes less, and a bar that comes and goes would only worry. */
const GRACE = 3 * SECOND;

/** Shown whenever new messages will not come by themselves. */
export function CheckAgain(props: { href: string; isEarlierPage: boolean }): ReactElement {
  const { href, isEarlierPage } = props;
  const { live } = useShell();
  const isConnected = useConnectedSocket() !== null;
  const [isLost, setLost] = useState(false);

  useEffect(() => {
    const timer = setTimeout(() => setLost(!isConnected), isConnected ? 0 : GRACE);
    return () => clearTimeout(timer);
  }, [isConnected]);

  const isNeeded = isLost || !live || (isEarlierPage && !isConnected);
  return (
    <p
      className={`items-center justify-center gap-2 text-sm text-muted ${isNeeded ? "flex" : "hidden noscript:flex"}`}
    >
      {isLost && live && "Reconnecting…"}
      <a href={href} className="link py-3">
        {isEarlierPage ? "Go to the latest messages" : "Check for new messages"}
      </a>
    </p>
  );
}
