/** The playback controls of the page's run. @param {Frame} frame @param {Player} [player] */
export function transport(frame, player = runPlayer) {
  const text = controlText();
  return html`<footer class="transport">
    ${playerButtons(player)}
    ${timeline(frame, (t) => player.seek(t), frame.replay.busy || workspace.loading !== null)}
    ${spokenStep(frame, "narration")}
    <div class="pace">
      ${choice(text.stride, STRIDES, settings.stride, (stride) => text.strides[stride], setStride)}
      ${choice(text.speed, offeredSpeeds(), currentSpeed(), (speed) => `${number(speed)}×`, setSpeed)}
    </div>
  </footer>`;
}
