package view

// File is a document that somebody uploads or downloads.
type File struct {
	// Name may hold anything that a user typed. It is made safe where it is sent.
	Name string
	// MediaType is empty for an upload, which is known by its content.
	MediaType string
	Content   []byte
}
