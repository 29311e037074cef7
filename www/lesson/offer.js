export function offerLesson() {}
