import { render } from "preact";

render(<h1>Skidpad</h1>, document.getElementById("app") as HTMLElement);
