// Package view holds what the use cases return: plain values that pages render
// and the API sends as they are. Lists in them are never nil.
package view

// The number of items on a page of a list.
const (
	DefaultPageSize = 100
	MaxPageSize     = 500
)

// PageRequest asks for part of a list. The zero value asks for the first page.
type PageRequest struct {
	Cursor string
	Limit  int
}

// Page is part of a list.
type Page[T any] struct {
	Items      []T    `json:"items"`
	NextCursor string `json:"next_cursor,omitempty" doc:"Send this as cursor for the next page. Absent on the last."`
}

// Done is the result of a use case that has nothing to report.
type Done struct{}
