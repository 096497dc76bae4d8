# All that includes Asio or Beast, which are slow to compile. The headers are in the folder above.
duskwheel_folder(net_asio net OpenSSL::SSL)
