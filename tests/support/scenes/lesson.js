export const lessonScenes = {
  "the lesson": (user) => user.open("#screen=lesson"),
};
