"""What keeps one visitor from harming the rest: headers, cookies, rates and turns."""
