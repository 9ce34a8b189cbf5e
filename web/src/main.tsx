import "./shell/theme.css";
import { render } from "preact";
import { App } from "./shell/App";
import { ignoreDoubleClicks } from "./shell/clicks";
import { keepFocus } from "./shell/focus";

ignoreDoubleClicks();
keepFocus();
render(<App />, document.getElementById("app") as HTMLElement);
