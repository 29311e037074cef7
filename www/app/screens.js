// The page's screens.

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
