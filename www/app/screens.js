// The page's screens.

/** @import { PageScreen } from "../ui/screen.js" */
import { onGridFound } from "../features/input/text.js";
import { navigation, onNavigate, openScreen } from "../model/navigation.js";
import { workspace } from "../model/workspace.js";
import { bugsScreen } from "../screens/bugs/screen.js";
import { compareScreen } from "../screens/compare/screen.js";
import { editScreen } from "../screens/edit/screen.js";
import { embedScreen } from "../screens/embed/screen.js";
import { lessonScreen } from "../screens/lesson/screen.js";
import { practiseScreen } from "../screens/practise/screen.js";
import { presentScreen } from "../screens/present/screen.js";
import { watchScreen } from "../screens/watch/screen.js";

/** @type {Record<string, PageScreen>} */
export const SCREENS = {
  watch: watchScreen,
  edit: editScreen,
  compare: compareScreen,
  practise: practiseScreen,
  bugs: bugsScreen,
  lesson: lessonScreen,
  present: presentScreen,
  embed: embedScreen,
};

export const currentScreen = () => SCREENS[navigation.screen];

onNavigate((left, opened) => {
  SCREENS[left].leave?.();
  SCREENS[opened].enter?.();
  workspace.replay.point({});
});

onGridFound(() => currentScreen().ownGrid && openScreen("watch"));
