/** Inline in the prerendered sign-in page. It marks a form that is submitted before the page's code has come. */
export const MARK_EARLY_SUBMIT = "onsubmit=({target})=>{target.dataset.submitted=''}";
