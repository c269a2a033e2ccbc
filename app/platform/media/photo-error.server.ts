/** A fault in the photo itself. Its message completes a sentence that starts with the file's name. */
export class PhotoError extends Error {}
