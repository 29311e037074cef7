// Notes on how a learner's program was run. Each key is a `ProgramNote` of model/program/notes.js.

import { bilingual } from "./language.js";

export const programNotes = bilingual(
  {
    "fresh-globals":
      "It is right only with fresh globals: a later call sees what an earlier one left behind. The judge starts afresh for each test, so this matters only when you call solution twice yourself.",
    "example-calls":
      "It is right only without its example calls, which leave values in its globals. They were left out here: delete them before you submit.",
    "many-prints":
      "It printed a great deal before it was stopped. Look for a loop that prints and never ends. Debug prints also take time, so delete them and check again.",
  },
  {
    "fresh-globals":
      "전역 변수가 초기 상태일 때만 맞습니다. 앞선 호출이 남긴 값이 다음 호출에 영향을 줍니다. 채점기는 테스트마다 새로 실행하므로, solution을 직접 두 번 호출할 때만 문제가 됩니다.",
    "example-calls":
      "예제 호출을 뺐을 때만 맞습니다. 예제 호출이 전역 변수에 값을 남기기 때문입니다. 여기서는 빼고 실행했으니 제출하기 전에 지워 주세요.",
    "many-prints":
      "중단되기 전까지 아주 많이 출력했습니다. 출력하면서 끝나지 않는 반복문이 있는지 찾아보세요. 디버그 출력에도 시간이 걸리니 지우고 다시 검사해 보세요.",
  },
);
