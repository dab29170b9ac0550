import "./styles/index.css";
import { render } from "preact";
import { App } from "./app/App";
import { fetchTheRest, followSettingsAndStorage } from "./app/background";
import { startEngines } from "./engine/rules";

const root = document.getElementById("app") as HTMLElement;

/** The page waits for its font, which is smaller than the engine, so that nothing shifts. */
const font = document.fonts.load("1em Figtree").catch(console.warn);

followSettingsAndStorage();
Promise.all([startEngines(), font]).then(
  () => {
    render(<App />, root);
    void fetchTheRest();
  },
  (failure: unknown) => render(<App failure={failure} />, root),
);
