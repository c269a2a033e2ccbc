export const POST_LIMITS = {
  characters: 2200,
  commentCharacters: 1000,
  altCharacters: 500,
  photos: 10,
  hashtags: 30,
  hashtagCharacters: 100,
  mentions: 20,
  unpublished: 100,
  daysAhead: 365,
};
