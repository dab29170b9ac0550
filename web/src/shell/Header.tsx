import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { address, Link, onNavigation } from "../app/router";
import { playLanding } from "../board/sound";
import { settings } from "../game/settings";
import { Segments, Switch } from "../ui/controls";
import { Icon } from "../ui/Icon";
import { isOfflineReady } from "./background";
import { ROUTES, routeFor } from "./pages";

const THEMES = [
  ["system", "Auto"],
  ["light", "Light"],
  ["dark", "Dark"],
] as const;

function Navigation({ class: className }: { class: string }): JSX.Element {
  const current = routeFor(address.value.query);
  return (
    <nav class={className} aria-label="Pages">
      {ROUTES.map(
        (route) =>
          route.link !== undefined && (
            <Link
              key={route.name}
              to={route.link}
              aria-current={route === current ? "page" : undefined}
            >
              {route.title}
            </Link>
          ),
      )}
    </nav>
  );
}

function setSound(sound: boolean): void {
  settings.update({ sound });
  if (sound) playLanding(3);
}

export function Header(): JSX.Element {
  const { theme, sound } = settings.get();
  const menu = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => onNavigation(() => menu.current?.togglePopover?.(false)), []);

  return (
    <header class="header">
      <Link to="" class="brand">
        <img src="icon.svg" alt="" width="26" height="26" />
        dropfour
      </Link>
      <Navigation class="header-pages" />
      {routeFor(address.value.query)?.name === "play" && (
        <Link to="?page=friend" class="header-friend">
          Play a friend
        </Link>
      )}
      <button type="button" class="icon-button" aria-label="Menu" popovertarget="menu">
        <Icon name="menu" />
      </button>
      <div ref={menu} id="menu" class="panel menu card" popover="auto">
        <Navigation class="menu-pages" />
        <Segments
          label="Theme"
          options={THEMES}
          value={theme}
          onChange={(chosen) => settings.update({ theme: chosen })}
        />
        <Switch label="Landing sound" on={sound} onChange={setSound} />
        {isOfflineReady.value && (
          <p class="menu-note">Ready offline: it all works with no connection.</p>
        )}
      </div>
    </header>
  );
}
