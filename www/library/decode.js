/** The text in a file's bytes. @param {Uint8Array | ArrayBuffer} bytes */
export const decode = (bytes) => new TextDecoder().decode(bytes);
