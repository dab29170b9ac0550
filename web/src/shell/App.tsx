import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { address, Link } from "../app/router";
import type { Page, PageProps } from "../app/routes";
import { titleNews } from "../app/title";
import { workerFault } from "../engine/client";
import { LoadFailure, Message } from "../ui/Message";
import { Notices } from "../ui/Notices";
import { Header } from "./Header";
import { Importer } from "./Importer";
import { routeFor } from "./pages";
import "./shell.css";

const HOME_TITLE = "dropfour: Connect Four, solved";

const loaded = new Map<() => Promise<Page>, Page>();

function OnDemand({ load, query }: PageProps & { load: () => Promise<Page> }): JSX.Element {
  const [outcome, setOutcome] = useState<{ failure?: unknown }>({});
  useEffect(() => {
    load().then(
      (page) => {
        loaded.set(load, page);
        setOutcome({});
      },
      (failure: unknown) => setOutcome({ failure }),
    );
  }, [load]);
  const Loaded = loaded.get(load);
  if (Loaded) return <Loaded query={query} />;
  return outcome.failure ? (
    <LoadFailure what="This page" cause={outcome.failure} />
  ) : (
    <main aria-busy />
  );
}

function CurrentPage(): JSX.Element {
  const { query, visit } = address.value;
  const route = routeFor(query);
  useEffect(() => {
    const usual = route?.link === "" ? HOME_TITLE : `${route?.title ?? "Not found"} · dropfour`;
    return titleNews.subscribe((news) => {
      document.title = news ? `${news} · dropfour` : usual;
    });
  }, [route]);

  if (!route) {
    return (
      <Message title="There is no such page" text={`The link asks for “${query.get("page")}”.`}>
        <Link to="" class="button primary">
          Go to the game
        </Link>
      </Message>
    );
  }
  const Shown = route.page;
  return "load" in Shown ? (
    <OnDemand key={visit} load={Shown.load} query={query} />
  ) : (
    <Shown key={visit} query={query} />
  );
}

/** `failure` is why the engine did not start, if it did not. */
export function App({ failure }: { failure?: unknown }): JSX.Element {
  const fault = workerFault.value ?? failure;
  return (
    <>
      <Header />
      {fault ? <LoadFailure what="The engine" cause={fault} /> : <CurrentPage />}
      {!fault && <Importer />}
      <Notices />
    </>
  );
}
