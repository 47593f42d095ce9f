title-ceremony = Порядок награждения
title-winners-certificates = Грамоты победителям
title-all-certificates = Грамоты всем участникам
