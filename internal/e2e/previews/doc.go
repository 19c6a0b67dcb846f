// Package previews holds every preview, of the API and of the pages, to one rule:
// a commit is refused if its input or its effect is not what the preview showed.
package previews
