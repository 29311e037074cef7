// Which picture of the page's run is shown: the map, the relief or the graph.

import { navigation } from "./navigation.js";
import { showsOpeningExample } from "./opening.js";
import { settings } from "./settings.js";
import { workspace } from "./workspace.js";

/** Until a view is chosen, Watch opens its example in relief and tilts it into the map. */
export const viewFollowsRun = () => settings.view === null && navigation.screen === "watch" && showsOpeningExample();

export const shownView = () => settings.view ?? (viewFollowsRun() && workspace.replay.t === 0 ? "relief" : "map");
