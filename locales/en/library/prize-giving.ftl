## Prize-giving

title-ceremony = Prize-giving order
title-winners-certificates = Certificates for the winners
title-all-certificates = Certificates for everyone
