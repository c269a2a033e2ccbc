export const MOST_MESSAGE_CHARACTERS = 4000;
export const HISTORY_PAGE = 50;
export const MOST_SEARCH_CHARACTERS = 100;

export const NOTHING_TO_SEND = "Type a message or add a photo";
