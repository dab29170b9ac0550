import "./styles/index.css";
import { render } from "preact";
import { App } from "./app/App";
import { fetchTheRest, followSettingsAndStorage } from "./app/background";
import { startEngines } from "./engine/rules";

const root = document.getElementById("app") as HTMLElement;

followSettingsAndStorage();
startEngines().then(
  () => {
    render(<App />, root);
    void fetchTheRest();
  },
  (failure: unknown) => render(<App failure={failure} />, root),
);
