import type { ComponentChildren, JSX } from "preact";
import { useEffect } from "preact/hooks";
import { unfold, unfoldAndShow } from "../../platform/browser/unfold.ts";
import { sitePath } from "../../platform/links/address.ts";
import {
  addressOf,
  anchorOf,
  type Configured,
  isArrivingAt,
  isInAddress,
  linkTo,
} from "../../platform/links/settings.ts";
import type { Link } from "../../platform/links/use-link.ts";
import { CopyButton } from "./CopyButton.tsx";
import { type Embed, type Embeddable, type EmbedName, embeds, snippetFor } from "./embeds.ts";
import { useLinkNotice } from "./LinkNotice.tsx";
import "./demo.css";

interface EmbedProps<Settings> {
  readonly name: EmbedName;
  readonly link: Link<Settings>;
}

/** Copies the HTML that shows this demo, as it is now set, on another site. */
function EmbedButton<Settings>({ name, link }: EmbedProps<Settings>): JSX.Element {
  const snippet = (): string => snippetFor(name, link, new URL(sitePath("/"), location.href));
  return <CopyButton label="Embed" text={snippet} />;
}

interface OpenProps<Settings> {
  readonly name: EmbedName;
  readonly demo: Configured<Settings>;
}

/** Leads from a bare page to the same demo, in the same state, on the page that explains it. */
function OpenInHalve<Settings>({ name, demo }: OpenProps<Settings>): JSX.Element {
  const { home, scope }: Embed = embeds[name];
  return (
    <a href={sitePath(home) + addressOf(demo, scope)} target="_blank" rel="noopener">
      Open in Halve <span class="visually-hidden">(new tab)</span>
    </a>
  );
}

interface Props<Settings> extends Embeddable {
  /** Names the card for a screen reader. */
  readonly title: string;
  readonly link: Link<Settings>;
  /** What is on show but not in the address, such as a seed that the browser drew. */
  readonly shared?: Partial<Settings>;
  readonly class?: string;
  /** By default `demo-SCOPE`, or `demo` if the link has no scope. */
  readonly anchor?: string;
  /** Given if the demo has a bare page. */
  readonly embedName?: EmbedName | undefined;
  /** Plain buttons for the foot of the card, across from "Copy link". */
  readonly tools?: ComponentChildren;
  /** What one of the tools has opened, under them. */
  readonly drawer?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The card of every demo, with a link that opens at it, as it now stands. */
export function Demo<Settings>(props: Props<Settings>): JSX.Element {
  const { link, embedName, anchor = anchorOf(link.scope) } = props;
  const onShow = { schema: link.schema, settings: { ...link.settings, ...props.shared } };
  // A seed that the browser drew stays out of an embed, so that each student gets their own secret.
  const isUnseeded = Object(link.settings).seed === null;
  const embedded = isUnseeded ? link : { ...link, ...onShow };
  const href = (): string => linkTo(onShow, link.scope, anchor);
  useLinkNotice(link.problems);

  // The browser has jumped to the anchor already, but saved work above may since have unfolded.
  useEffect(() => {
    if (link.isReady && isArrivingAt(anchor, link.scope)) unfoldAndShow(anchor);
    else if (isInAddress(link.scope)) unfold(anchor);
  }, [link.isReady]);

  return (
    <section id={anchor} class={`demo ${props.class ?? ""}`.trim()} aria-label={props.title}>
      {props.children}
      <div class="demo-tools">
        {props.tools && <div>{props.tools}</div>}
        <div class="sharing">
          {props.isEmbedded ? (
            embedName && <OpenInHalve name={embedName} demo={onShow} />
          ) : (
            <>
              <CopyButton label="Copy link" text={href} />
              {embedName && <EmbedButton name={embedName} link={embedded} />}
            </>
          )}
        </div>
      </div>
      {props.drawer}
    </section>
  );
}
