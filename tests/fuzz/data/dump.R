"N" <- 5L; `a.b` = -1.5e-3 # why
m <- structure(c(1, NA, TRUE, 4), .Dim = as.integer(c(2, 2)), .Dimnames = list(NULL, c("a", "b")))
r <- rep(1:2, c(1, 3)); e <- rep(0:1, each = 2, length.out = 3)
k <- matrix(1:6, nrow = 2, byrow = TRUE); a <- array(0, c(1, 2, 2)); z <- integer(0)
