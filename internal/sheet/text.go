package sheet

// Decode returns any text file's content as UTF-8 with Unix line ends, from the
// same encodings as [Read] takes.
func Decode(data []byte) (string, error) { return decode(data) }
