package view

import "io"

// File is a document that somebody uploads or downloads.
type File struct {
	// Name may hold anything that a user typed. It is made safe where it is sent.
	Name string
	// MediaType is empty for an upload, which is known by its content.
	MediaType string
	Content   []byte
}

// Stream is a download that may be too large to hold in memory. Whoever gets it closes Content.
type Stream struct {
	Name, MediaType string
	Size            int64
	Content         io.ReadCloser
}
