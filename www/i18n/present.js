// The words of presenting, and of the list of keys.

import { bilingual } from "./language.js";

export const presentText = bilingual(
  {
    present: "Present",
    leave: "Stop presenting",
    question: "Every cell can now be reached. What is the minimum cost?",
    showAnswer: "Show the answer",
    hideAnswer: "Hide the answer",
    keys: "Keys",
    anywhere: "On the page",
    presenting: "Presenting",
    step: "One step back or on",
    ends: "First or last step",
    play: "Play or pause",
    paste: "Load a grid from the clipboard",
    undo: "Undo or redo a change to the grid",
    thisList: "This list",
    toggleAnswer: "Show or hide the answer",
    onBoard: "In an exercise, Tab reaches the board, the arrows move over it and Enter picks.",
    close: "Close",
  },
  {
    present: "발표하기",
    leave: "발표 끝내기",
    question: "이제 모든 칸에 갈 수 있습니다. 최소 비용은 얼마일까요?",
    showAnswer: "정답 보기",
    hideAnswer: "정답 숨기기",
    keys: "단축키",
    anywhere: "기본",
    presenting: "발표 중",
    step: "이전 스텝, 다음 스텝",
    ends: "처음으로, 끝으로",
    play: "재생, 정지",
    paste: "복사한 격자 불러오기",
    undo: "격자 변경 취소, 다시 실행",
    thisList: "이 목록 보기",
    toggleAnswer: "정답 보기, 숨기기",
    onBoard: "연습 문제에서는 Tab으로 격자에 들어가 화살표 키로 움직이고 Enter로 고릅니다.",
    close: "닫기",
  },
);
