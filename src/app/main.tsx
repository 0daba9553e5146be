import { render } from "preact";
import { App } from "./app.tsx";
import "./style/base.css";
import "./style/plan.css";
import "./style/menu.css";
import "./style/drive.css";
import "./style/review.css";
import "./style/terrain.css";

render(<App />, document.getElementById("app") as HTMLElement);
