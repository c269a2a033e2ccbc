import { useEffect, useState, type ReactElement } from "react";

/** A chosen file, shown before it is uploaded. The browser may be unable to draw it, as with HEIC. */
export function LocalPhoto({ file, className }: { file: File; className: string }): ReactElement {
  const [source, setSource] = useState<string>();

  useEffect(() => {
    const url = URL.createObjectURL(file);
    setSource(url);
    return () => URL.revokeObjectURL(url);
  }, [file]);

  return <img src={source} alt={file.name} className={className} />;
}
