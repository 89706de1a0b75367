// Sites on one github.io origin share their caches, so the names of ours say which site they belong to.

/** @param {URL} root the site's root */
export const cachePrefix = (root) => `gripbook ${root.pathname} `;

/** The same goes for the folder of files that make Python start quickly. @param {URL} root */
export const keptFolder = (root) => `gripbook ${encodeURIComponent(root.pathname)}`;
