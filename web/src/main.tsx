import "./shell/theme.css";
import { render } from "preact";
import { App } from "./shell/App";
import { ignoreDoubleClicks } from "./shell/clicks";

ignoreDoubleClicks();
render(<App />, document.getElementById("app") as HTMLElement);
