import "./shell/theme.css";
import { render } from "preact";
import { App } from "./shell/App";
import { ignoreDoubleTaps } from "./shell/doubleTaps";
import { keepFocus } from "./shell/focus";
import { watchForUpgrades } from "./shell/upgrade";

ignoreDoubleTaps();
keepFocus();
watchForUpgrades();
render(<App />, document.getElementById("app") as HTMLElement);
