import type { ComponentChildren } from "preact";
import { sitePath } from "../../platform/links/address.ts";

interface Props {
  readonly href: string;
  readonly children?: ComponentChildren;
}

/** A link in the prose. One that starts with a slash also works when the site has a sub-path. */
export function Link({ href, children }: Props): JSX.Element {
  return <a href={href.startsWith("/") ? sitePath(href) : href}>{children}</a>;
}
